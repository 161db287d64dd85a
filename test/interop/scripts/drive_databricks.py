"""Makes, through Databricks' SDK, each call that casemill makes, and reports what the SDK understood."""
import io
import json
import os

from databricks.sdk import WorkspaceClient
from databricks.sdk.errors import DatabricksError
from databricks.sdk.service.files import FilesAPI

workspace = WorkspaceClient()
warehouse = os.environ["DATABRICKS_WAREHOUSE_ID"]
sql = workspace.statement_execution
files = FilesAPI(workspace.api_client)


def refusal(call):
    try:
        call()
    except DatabricksError as error:
        return type(error).__name__


seen = {"user": workspace.current_user.me().user_name, "warehouse": workspace.warehouses.get(warehouse).state.value}

replies = [sql.execute_statement("rows", warehouse, wait_timeout="0s")]
while replies[-1].status.state.value in ("PENDING", "RUNNING"):
    replies.append(sql.get_statement(replies[0].statement_id))
done = replies[-1]
rest = sql.get_statement_result_chunk_n(done.statement_id, done.result.next_chunk_index)
seen["states"] = [reply.status.state.value for reply in replies]
seen["columns"] = [[it.name, it.type_name.value, it.type_text] for it in done.manifest.schema.columns]
seen["rows"] = done.result.data_array + rest.data_array

failed = sql.execute_statement("bad", warehouse).status
seen["failed"] = [failed.state.value, failed.error.message]
slow = sql.execute_statement("slow", warehouse).statement_id
sql.cancel_execution(slow)
seen["cancelled"] = sql.get_statement(slow).status.state.value

file = "/Volumes/a/b/c/휴가 #1.md"
files.upload(file, io.BytesIO(b"abc"), overwrite=True)
files.get_directory_metadata("/Volumes/a/b/c")
seen["listed"] = [[it.name, it.is_directory, it.file_size] for it in files.list_directory_contents("/Volumes/a/b/c")]
seen["size"] = int(files.get_metadata(file).content_length)
seen["downloaded"] = files.download(file).contents.read().decode()
seen["missing"] = refusal(lambda: files.download(file + "x"))

seen["expired"] = refusal(lambda: list(workspace.warehouses.list()))
print(json.dumps(seen))
