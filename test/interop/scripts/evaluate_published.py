"""Fetches a published dataset, and evaluates three kinds of agent with the file that `init --mlflow` wrote."""
import json
import sys

import mlflow
import pandas as pd
from mlflow.genai.datasets import get_dataset, search_datasets

given = json.load(sys.stdin)
sys.path.insert(0, given["root"])
from casemill_mlflow import SCORERS, load_version

ANSWER = "매출은 120 입니다"
ARGUMENTS = {"sql": "SELECT 1\nLIMIT 50"}
CALL = {"name": "query_sql", "arguments": json.dumps(ARGUMENTS)}


def calls(messages):
    return range(messages[-1]["content"].count("sql"))


@mlflow.trace(span_type="TOOL")
def connect():
    return "inside another tool, so no step"


@mlflow.trace(span_type="TOOL")
def query_sql(sql):
    return connect()


@mlflow.trace
def traced(messages):
    for _ in calls(messages):
        query_sql(**ARGUMENTS)
    return ANSWER


def responses(messages):
    answer = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": ANSWER}]}
    return {"output": [{"type": "function_call", **CALL} for _ in calls(messages)] + [answer]}


def chat(messages):
    steps = [{"role": "assistant", "content": "", "tool_calls": [{"function": CALL}]} for _ in calls(messages)]
    return {"messages": steps + [{"role": "tool", "content": "이익"}, {"role": "assistant", "content": ANSWER}]}


def evaluate(data, agent):
    result = mlflow.genai.evaluate(data=data, predict_fn=agent, scorers=SCORERS)
    scores = {}
    for row in result.tables["eval_results"].to_dict("records"):
        values = {it.name: row.get(f"{it.name}/value") for it in SCORERS}
        scores[row["request"]["messages"][-1]["content"]] = {name: it for name, it in values.items() if pd.notna(it)}
    return {"scores": scores, "means": {name.removesuffix("/mean"): it for name, it in result.metrics.items()}}


mlflow.set_experiment("casemill")
dataset = get_dataset(name=given["name"])
version = given["root"] + "/evals/main/versions/v2"
print(json.dumps({
    "names": sorted(it.name for it in search_datasets()),
    "experiments": sorted(mlflow.get_experiment(it).name for it in dataset.experiment_ids),
    "digest": dataset.tags["casemill.digest"],
    "records": {
        row["tags"]["case_id"]: {"inputs": row["inputs"], "expectations": row["expectations"]}
        for row in dataset.to_df().to_dict("records")
    },
    "evaluations": {
        "dataset, traced agent": evaluate(dataset, traced),
        "folder, Responses agent": evaluate(load_version(version), responses),
        "parquet, chat agent": evaluate(load_version(version + "/cases.parquet"), chat),
    },
}))
