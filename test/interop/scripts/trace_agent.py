"""Traces one answer of the agent on the tracking server."""
import json
import sys

import leave_agents
import mlflow


@mlflow.trace(span_type="AGENT")
def answer(question):
    return leave_agents.work(question)[0]


mlflow.set_experiment("agents")
answer(json.load(sys.stdin)["question"])
mlflow.flush_trace_async_logging()
trace_id = mlflow.get_last_active_trace_id()
print(json.dumps({"id": trace_id, "serialised": json.loads(mlflow.get_trace(trace_id).to_json())}))
