"""Traces an answer to each question, with a user's vote where there is one. A question about a dog fails."""
import json
import sys

import leave_agents
import mlflow
from mlflow.entities import AssessmentSource


@mlflow.trace(span_type="AGENT")
def answer(messages):
    question = messages[-1]["content"]
    if "dog" in question:
        raise RuntimeError("the kennel is down")
    return leave_agents.work(question)[0]


mlflow.set_experiment("production")
traffic = json.load(sys.stdin)
for request in traffic:
    try:
        answer([{"role": "user", "content": request["question"]}])
    except RuntimeError:
        pass
    if "liked" in request:
        mlflow.flush_trace_async_logging()
        user = AssessmentSource(source_type="HUMAN", source_id="user")
        trace_id = mlflow.get_last_active_trace_id()
        mlflow.log_feedback(trace_id=trace_id, name="thumbs", value=request["liked"], rationale="Too short", source=user)
mlflow.flush_trace_async_logging()
print(json.dumps(len(traffic)))
