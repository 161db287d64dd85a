"""Runs mlflow.genai.evaluate on a version, loaded in each way that the manual names."""
import json
import sys

import mlflow
import pandas as pd
from mlflow.genai.scorers import scorer
from pyspark.sql import SparkSession

given = json.load(sys.stdin)
mlflow.set_tracking_uri("sqlite:///mlflow.db")


def from_spark(arrow):
    spark = SparkSession.builder.master("local[1]").config("spark.ui.enabled", "false").getOrCreate()
    spark.conf.set("spark.sql.execution.arrow.pyspark.enabled", arrow)
    return spark.read.parquet(given["parquet"])


def from_pandas():
    data = pd.read_parquet(given["parquet"])
    for column in ["inputs", "expectations"]:
        data[column] = data[column].map(json.loads)
    data["tags"] = data["tags"].map(dict)
    return data


def agent(messages):
    return messages[-1]["content"]


def evaluate(data):
    seen = []

    @scorer
    def echoes(inputs, outputs, expectations):
        # A list that arrived as a numpy array would fail here, as it does in MLflow's own scorers.
        seen.append(json.loads(json.dumps({"inputs": inputs, "expectations": expectations})))
        return outputs == inputs["messages"][-1]["content"]

    result = mlflow.genai.evaluate(data=data, predict_fn=agent, scorers=[echoes])
    scores = result.tables["eval_results"]["echoes/value"].tolist()
    return {"seen": seen, "scores": scores, "mean": result.metrics["echoes/mean"]}


print(json.dumps({
    "spark": evaluate(from_spark("false")),
    "spark with Arrow": evaluate(from_spark("true")),
    "pandas": evaluate(from_pandas()),
    "jsonl": evaluate(pd.read_json(given["jsonl"], lines=True)),
}))
