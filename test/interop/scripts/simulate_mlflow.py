"""Has MLflow's simulator play an export, against a model on loopback that does as its guidelines say."""
import json
import os
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

given = json.load(sys.stdin)
prompts = []


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        prompt = request["messages"][-1]["content"]
        prompts.append(prompt)
        if "<simulation_guidelines>" not in prompt:
            text = json.dumps({"rationale": "Read from the reply.", "result": "yes" if "Done." in prompt else "no"})
        elif "<conversation>" in prompt:
            text = re.search(r"order_id: (\S+)", prompt)[1]
        else:
            text = re.search(r"\n- [^:\n]+: (.+)", prompt.split("<simulation_guidelines>")[1])[1]
        choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        reply = {"id": "1", "object": "chat.completion", "created": 1, "model": "mock", "choices": [choice], "usage": usage}
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Model)
threading.Thread(target=server.serve_forever, daemon=True).start()
url = f"http://127.0.0.1:{server.server_port}/v1"
os.environ.update(OPENAI_API_BASE=url, OPENAI_BASE_URL=url, OPENAI_API_KEY="none")
# The simulator logs expectations at once, which fails while their trace is still in a queue.
os.environ["MLFLOW_ENABLE_ASYNC_TRACE_LOGGING"] = "false"

import mlflow
from mlflow.genai.datasets import get_dataset
from mlflow.genai.simulators import ConversationSimulator

conversations = []


def predict(messages, **_):
    said = [it["content"] for it in messages if it["role"] == "user"]
    if len(said) > 1:
        conversations.append(said)
    return "Done." if len(said) > 1 else "Which order?"


mlflow.set_experiment("simulated")
with open(given["file"]) as file:
    test_cases = json.load(file)
sessions = ConversationSimulator(test_cases=test_cases, max_turns=3, user_model="openai:/mock").simulate(predict)
published = ConversationSimulator(test_cases=get_dataset(name=given["dataset"]), user_model="openai:/mock").test_cases
print(json.dumps({
    "conversations": sorted(conversations),
    "prompts": prompts,
    "logged": [{it.name: it.value for it in traces[0].info.assessments} for traces in sessions],
    "published": sorted(published, key=lambda it: it["expectations"]["request_id"]),
    "exported": test_cases,
}))
