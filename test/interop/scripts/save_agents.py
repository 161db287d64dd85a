"""Saves the agent as an MLflow model, once for each protocol."""
import json
import os
import sys

import leave_agents
import mlflow

folder = json.load(sys.stdin)["folder"]
agents = {"chat": leave_agents.Chat(), "chat-agent": leave_agents.Agent(), "responses": leave_agents.Responses()}
paths = {protocol: os.path.join(folder, protocol) for protocol in agents}
for protocol, agent in agents.items():
    mlflow.pyfunc.save_model(paths[protocol], python_model=agent, code_paths=[leave_agents.__file__], pip_requirements=[])
print(json.dumps(paths))
