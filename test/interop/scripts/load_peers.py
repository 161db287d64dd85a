"""Loads the Ragas and DeepEval exports with those libraries' own loaders."""
import json
import sys

import deepeval.dataset
import ragas

given = json.load(sys.stdin)
goldens = deepeval.dataset.EvaluationDataset()
goldens.add_goldens_from_json_file(given["deepeval"])
print(json.dumps({
    "ragas": ragas.EvaluationDataset.from_jsonl(given["ragas"]).to_list(),
    "deepeval": [golden.model_dump(mode="json", exclude_none=True) for golden in goldens.goldens],
}))
