"""Reads the runs of an experiment with MLflow's own client."""
import json
import pathlib
import sys

import mlflow

client = mlflow.MlflowClient()
experiment = client.get_experiment_by_name(json.load(sys.stdin)["experiment"])
runs = [client.get_run(run.info.run_id) for run in client.search_runs([experiment.experiment_id])]
print(json.dumps([{
    "status": run.info.status,
    "metrics": run.data.metrics,
    "params": run.data.params,
    "tags": run.data.tags,
    "history": len(client.get_metric_history(run.info.run_id, "fact_match/mean")),
    "datasets": [
        {"digest": used.dataset.digest, "uri": mlflow.data.get_source(used.dataset).uri}
        for used in run.inputs.dataset_inputs
    ],
    "report": pathlib.Path(client.download_artifacts(run.info.run_id, "report.html")).read_text("utf-8"),
} for run in runs]))
