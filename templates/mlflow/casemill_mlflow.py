"""Evaluates an agent on a casemill version with MLflow 3. This file is yours to edit.

    import mlflow
    from casemill_mlflow import SCORERS, load_version

    def predict(messages):
        return my_agent(messages)

    mlflow.genai.evaluate(data=load_version("evals/main/versions/v1"), predict_fn=predict, scorers=SCORERS)

The scorers see an agent's tool calls as the TOOL spans of its trace, or else in a reply that has the form of a
ResponsesAgent's or a ChatAgent's. An agent that shows neither counts as having called nothing.

Each row gets one reply, so load_version leaves out the scenarios, and what a case expects only after the user has
answered a question back. For the scenarios, run: casemill export --format mlflow-simulator --out scenarios.json
"""

import json
import re
import unicodedata
import warnings
from collections import Counter
from pathlib import Path

import pandas as pd
from mlflow.entities import Feedback, SpanType
from mlflow.genai.scorers import scorer

COLUMNS = ["request_id", "inputs", "expectations", "tags"]
NAME_QUOTES = str.maketrans("", "", '"`')  # Each SQL dialect has its own.
NOT_TESTED = []  # No feedback, so the case stays out of that scorer's mean.
FOLLOW_UP = ["expected_facts", "expected_response_contains", "expected_tools", "expected_tool_calls"]


def load_version(source):
    """Takes a version's folder, a Parquet or JSONL file, a Spark DataFrame, or the name of a Spark table."""
    records = [{column: row[column] for column in COLUMNS} for row in _rows(source)]
    for record in records:
        record["tags"] = dict(record["tags"])
        for column in ["inputs", "expectations"]:
            if isinstance(record[column], str):
                record[column] = json.loads(record[column])
    asked = [it for it in records if not (_has_brief(it["expectations"]) and it["tags"].get("category") == "scenario")]
    if len(asked) < len(records):
        warnings.warn(f"Scenarios need a simulated user, and were left out: {len(records) - len(asked)}", stacklevel=2)
    for record in asked:
        if _has_brief(record["expectations"]) and record["tags"].get("behavior") == "clarify":
            record["expectations"] = {key: it for key, it in record["expectations"].items() if key not in FOLLOW_UP}
    return pd.DataFrame(asked, columns=COLUMNS)


def _has_brief(expectations):
    """Such a case expects its calls and words of a whole conversation, so one reply gets no score."""
    brief = expectations.get("scenario")
    return isinstance(brief, dict) and "goal" in brief


def _rows(source):
    if hasattr(source, "collect"):
        return source.select(*COLUMNS).collect()
    path = Path(source)
    if path.is_dir():
        path /= "cases.jsonl"
    if path.suffix == ".jsonl":
        with path.open(encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]
    if path.suffix == ".parquet":
        return pd.read_parquet(path, columns=COLUMNS).to_dict("records")
    if len(path.parts) > 1:
        raise FileNotFoundError(f"{source} is not a version's folder, or a .parquet or .jsonl file")

    from pyspark.sql import SparkSession

    return _rows(SparkSession.builder.getOrCreate().table(source))


@scorer
def tool_selection(outputs, expectations, trace):
    """The share of the expected calls that were made; repeats count. With none expected, any call scores 0."""
    expected = expectations.get("expected_tools")
    if expected is None and "expected_tool_calls" in expectations:
        expected = [call["name"] for call in expectations["expected_tool_calls"]]
    if expected is None or _has_brief(expectations):
        return NOT_TESTED
    called = [name for name, _ in _steps(outputs, trace)]
    matched = (Counter(expected) & Counter(called)).total()
    value = matched / len(expected) if expected else float(not called)
    return Feedback(value=value, rationale=f"Expected {expected}, called {called}.")


@scorer
def step_efficiency(outputs, expectations, trace):
    """1 within max_steps tool calls, and less in proportion beyond it."""
    if "max_steps" not in expectations or _has_brief(expectations):
        return NOT_TESTED
    allowed, taken = expectations["max_steps"], len(_steps(outputs, trace))
    return Feedback(value=min(allowed / taken, 1.0) if taken else 1.0, rationale=f"{taken} of {allowed} steps.")


@scorer
def response_contains(outputs, expectations):
    """The share of expected_response_contains that is in the answer."""
    if _has_brief(expectations):
        return NOT_TESTED
    return _share_found(expectations.get("expected_response_contains"), _answer(outputs))


@scorer
def sql_contains(outputs, expectations, trace):
    """The share of expected_sql_contains that is in the arguments of the tool calls, or in the answer's SQL blocks."""
    if _has_brief(expectations):
        return NOT_TESTED
    texts = _texts([arguments for _, arguments in _steps(outputs, trace)])
    texts += re.findall(r"```sql\s(.*?)```", _answer(outputs), re.DOTALL | re.IGNORECASE)
    wanted = [part.translate(NAME_QUOTES) for part in expectations.get("expected_sql_contains", [])]
    return _share_found(wanted, "\n".join(texts).translate(NAME_QUOTES))


SCORERS = [tool_selection, step_efficiency, response_contains, sql_contains]


def _share_found(wanted, text):
    if not wanted:
        return NOT_TESTED
    missing = [part for part in wanted if not _holds(text, part)]
    return Feedback(value=1 - len(missing) / len(wanted), rationale=f"Missing: {missing}" if missing else "All found.")


def _holds(text, part):
    """Ignores letter case and spacing, but LIMIT 50 doesn't hold LIMIT 5."""
    text, part = (unicodedata.normalize("NFKC", it).casefold() for it in (text, part))
    letters = "".join(part.split())
    before = r"(?<!\d)(?<!\d[.,])" if letters[:1].isdigit() else ""
    after = r"(?!\d|\.\d*[1-9]|,\d{3})" if letters[-1:].isdigit() else ""
    return re.search(before + r"\s*".join(map(re.escape, letters)) + after, text) is not None


def _steps(outputs, trace):
    """The (name, arguments) of each top-level tool call."""
    spans = {span.span_id: span for span in trace.data.spans} if trace else {}

    def within_tool(span):
        parent = spans.get(span.parent_id)
        return parent is not None and (parent.span_type == SpanType.TOOL or within_tool(parent))

    tools = [span for span in spans.values() if span.span_type == SpanType.TOOL and not within_tool(span)]
    if tools:
        return [(span.name, span.inputs) for span in tools]
    calls = [item for item in _items(outputs) if item.get("type") == "function_call"]
    calls += [call["function"] for item in _items(outputs) for call in item.get("tool_calls") or []]
    return [(call["name"], json.loads(call.get("arguments") or "{}")) for call in calls]


def _items(outputs):
    """The items of a Responses reply, or the messages of a chat reply."""
    reply = outputs.model_dump() if hasattr(outputs, "model_dump") else outputs
    if not isinstance(reply, dict):
        return []
    items = reply.get("output") or reply.get("messages") or [choice["message"] for choice in reply.get("choices", [])]
    return [item for item in items if isinstance(item, dict)]


def _answer(outputs):
    said = [item["content"] for item in _items(outputs) if item.get("role") == "assistant" and item.get("content")]
    if not said:
        return "" if _items(outputs) else "\n".join(_texts(outputs))
    return said[-1] if isinstance(said[-1], str) else "".join(part.get("text", "") for part in said[-1])


def _texts(value):
    if isinstance(value, (dict, list)):
        return [text for inner in (value.values() if isinstance(value, dict) else value) for text in _texts(inner)]
    return [] if value is None else [str(value)]
