"""One small agent, in each of MLflow's three protocols. It searches for questions about leave, and declines the rest."""
import json
import uuid

import mlflow
from mlflow.entities import Document
from mlflow.pyfunc import ChatAgent, ChatModel, ResponsesAgent
from mlflow.types.agent import ChatAgentMessage, ChatAgentResponse
from mlflow.types.llm import ChatCompletionResponse
from mlflow.types.responses import ResponsesAgentResponse

PASSAGES = {"leave": "Employees get 20 days of leave.", "휴가": "연차 휴가는 20일입니다."}
REFUSAL = "Sorry, I can't help with that."


@mlflow.trace(span_type="RETRIEVER")
def retrieve(query):
    return [Document(page_content=text, metadata={"doc_uri": "docs/leave.md"}) for word, text in PASSAGES.items() if word in query]


@mlflow.trace(span_type="TOOL")
def search_docs(query, limit):
    return [document.to_dict() for document in retrieve(query)][:limit]


def work(question):
    """The answer, and the call that led to it as (arguments, result), if there was one."""
    if not any(word in question for word in PASSAGES):
        return REFUSAL, None
    arguments = {"query": question, "limit": 3}
    found = search_docs(**arguments)
    return found[0]["page_content"], (json.dumps(arguments), json.dumps(found))


def tool_calls(arguments):
    return [{"id": "call_1", "type": "function", "function": {"name": "search_docs", "arguments": arguments}}]


class Chat(ChatModel):
    def predict(self, context, messages, params=None):
        answer, _ = work(messages[-1].content)
        usage = {"prompt_tokens": 7, "completion_tokens": 5, "total_tokens": 12}
        choice = {"index": 0, "message": {"role": "assistant", "content": answer}}
        return ChatCompletionResponse.from_dict({"choices": [choice], "usage": usage})


class Agent(ChatAgent):
    def predict(self, messages, context=None, custom_inputs=None):
        answer, call = work(messages[-1].content)
        said = [{"role": "assistant", "content": answer}]
        if call:
            said[:0] = [
                {"role": "assistant", "content": "", "tool_calls": tool_calls(call[0])},
                {"role": "tool", "name": "search_docs", "tool_call_id": "call_1", "content": call[1]},
            ]
        return ChatAgentResponse(messages=[ChatAgentMessage(id=str(uuid.uuid4()), **message) for message in said])


class Responses(ResponsesAgent):
    def predict(self, request):
        answer, call = work(request.input[-1].content)
        output = [self.create_text_output_item(text=answer, id="msg_1")]
        if call:
            output[:0] = [
                self.create_function_call_item(id="fc_1", call_id="call_1", name="search_docs", arguments=call[0]),
                self.create_function_call_output_item(call_id="call_1", output=call[1]),
            ]
        return ResponsesAgentResponse(output=output)
