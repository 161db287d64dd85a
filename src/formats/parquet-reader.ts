import {asyncBufferFromFile, parquetMetadata, parquetMetadataAsync, parquetReadObjects, parquetSchema} from 'hyparquet'
import {compressors} from 'hyparquet-compressors'
import {InputError, messageOf} from '../base/errors.js'

// A plain TextDecoder would drop U+FEFF from the start of a value.
const utf8 = new TextDecoder('utf-8', {ignoreBOM: true})
const parsers = {stringFromBytes: (bytes: Uint8Array | undefined) => bytes && utf8.decode(bytes)}

/** The rows of any Parquet file, one row group in memory at a time. `name` is for messages. */
export async function* parquetRows(bytes: Uint8Array, name: string): AsyncGenerator<Record<string, unknown>> {
  const file = new Uint8Array(bytes).buffer
  try {
    const metadata = parquetMetadata(file)
    let rowStart = 0
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows)
      yield* await parquetReadObjects({file, metadata, compressors, parsers, rowStart, rowEnd})
      rowStart = rowEnd
    }
  } catch (error) {
    throw notParquet(name, error)
  }
}

/** The names of a file's columns, from its footer alone. */
export async function parquetColumns(file: string, name: string): Promise<string[]> {
  try {
    const metadata = await parquetMetadataAsync(await asyncBufferFromFile(file))
    return parquetSchema(metadata).children.map(({element}) => element.name)
  } catch (error) {
    throw notParquet(name, error)
  }
}

function notParquet(name: string, error: unknown): InputError {
  return new InputError(
    'bad_parquet',
    `${name} can't be read as Parquet (${messageOf(error)}). Check that it is a whole Parquet file.`,
  )
}
