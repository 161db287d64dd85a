import iconv from 'iconv-lite'
import {chardet} from 'jschardet'
import {InputError} from '../base/errors.js'
import {normalized} from '../text/printable.js'

export interface Decoded {
  text: string
  encoding: string
}

/** Turns a file's bytes into normalised text, in the encoding given or else the one detected. */
export function decode(bytes: Buffer, named?: string): Decoded {
  const options = {maxBytes: bytes.length, encodingEra: chardet.EncodingEra.MODERN_WEB}
  const encoding: string | null = named ?? chardet.detect(bytes, options).encoding
  if (!encoding) throw new InputError('not_text', 'it holds binary data, not text')
  if (!iconv.encodingExists(encoding)) {
    throw new InputError(
      'unknown_encoding',
      `"${String(encoding)}" is not a known encoding; name another with --encoding`,
    )
  }
  return {text: normalized(iconv.decode(bytes, encoding)), encoding: encoding.toLowerCase()}
}
