"""Generates a test set from docs/ with Ragas's defaults: ragas_generate.py BASE_URL COUNT"""

import json
import resource
import sys
from pathlib import Path

from langchain_core.documents import Document
from langchain_openai import ChatOpenAI, OpenAIEmbeddings
from ragas import RunConfig
from ragas.testset import TestsetGenerator

server = {"base_url": sys.argv[1], "api_key": "none"}
generator = TestsetGenerator.from_langchain(
    ChatOpenAI(model="mock", **server),
    OpenAIEmbeddings(model="mock", check_embedding_ctx_length=False, **server),
)
documents = [Document(file.read_text(), metadata={"source": file.name}) for file in sorted(Path("docs").iterdir())]
testset = generator.generate_with_langchain_docs(documents, int(sys.argv[2]), run_config=RunConfig(max_workers=16))

usage = resource.getrusage(resource.RUSAGE_SELF)
peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(
    json.dumps(
        {
            "questions": len(testset),
            "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1),
            "peak_mb": round(peak_bytes / 1e6),
        }
    )
)
