// The part of this untyped library that parquet-writer.ts uses.
declare module 'parquetjs-lite' {
  export interface FieldDefinition {
    type?: 'UTF8' | 'INT32' | 'BOOLEAN' | 'LIST' | 'MAP'
    optional?: boolean
    repeated?: boolean
    compression?: 'SNAPPY'
    statistics?: boolean
    fields?: Record<string, FieldDefinition>
  }

  interface Layout {
    fields: object
    fieldList: {path: string[] | string; isNested?: boolean}[]
  }

  interface Writer {
    appendRow(row: unknown): Promise<void>
    setRowGroupSize(rows: number): void
    setMetadata(key: string, value: string): void
    close(): Promise<void>
  }

  const library: {
    ParquetSchema: new (fields: Record<string, FieldDefinition>) => Layout
    ParquetEnvelopeWriter: new (
      schema: object,
      write: (bytes: Buffer) => void,
      close: () => void,
      offset: number,
      options: {useDataPageV2: boolean; pageIndex: boolean},
    ) => object
    ParquetWriter: new (schema: object, envelope: object, options: object) => Writer
  }
  export default library
}
