"""Vacuums a Delta table, then reads its first two versions with delta-rs."""
import json
import sys

from deltalake import DeltaTable

folder = json.load(sys.stdin)["folder"]
commits = sorted(DeltaTable(folder).history(), key=lambda commit: commit["version"])
DeltaTable(folder).vacuum(dry_run=False)
print(json.dumps({
    "tables": [DeltaTable(folder, version=number).to_pyarrow_table().to_pylist() for number in (0, 1)],
    "history": [json.loads(commit["userMetadata"]) for commit in commits],
}))
