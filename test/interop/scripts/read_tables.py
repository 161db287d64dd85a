"""Reads an exported table with each engine, whole and through equality filters."""
import json
import sys

import duckdb
import pyarrow.ipc
import pyarrow.parquet
from pyspark.sql import SparkSession

given = json.load(sys.stdin)
path, needles = given["parquet"], given["needles"]


def arrow_rows(table):
    table.validate(full=True)
    return table.to_pylist(maps_as_pydicts="strict")


def with_pyarrow():
    found = [pyarrow.parquet.read_table(path, filters=[("request", "=", it)]).num_rows for it in needles]
    return {"rows": arrow_rows(pyarrow.parquet.read_table(path)), "found": found}


def with_duckdb():
    cursor = duckdb.execute("SELECT * FROM read_parquet(?)", [path])
    names = [column[0] for column in cursor.description]
    rows = [dict(zip(names, row)) for row in cursor.fetchall()]
    count = "SELECT count(*) FROM read_parquet(?) WHERE request = ?"
    return {"rows": rows, "found": [duckdb.execute(count, [path, it]).fetchone()[0] for it in needles]}


def with_spark():
    spark = SparkSession.builder.master("local[1]").config("spark.ui.enabled", "false").getOrCreate()
    frame = spark.read.parquet(path)
    return {
        "rows": [row.asDict(recursive=True) for row in frame.orderBy("request_id").collect()],
        "found": [frame.where(frame.request == it).count() for it in needles],
        "types": dict(frame.dtypes),
    }


arrow_file = {"rows": arrow_rows(pyarrow.ipc.open_file(given["arrow"]).read_all())}
print(json.dumps({"pyarrow": with_pyarrow(), "duckdb": with_duckdb(), "spark": with_spark(), "arrow": arrow_file}))
