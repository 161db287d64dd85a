import fs from 'node:fs'
import {createRequire} from 'node:module'
import {InputError, messageOf} from '../../base/errors.js'
import type {Extracted} from '../blocks.js'
import {containerOf, damaged, drmProtected, passwordProtected, requireContainer} from '../container.js'
import {readHwpx} from './hwpx.js'

const SIGNATURE = 'HWP Document File'
const FLAGS_OFFSET = 36
const FLAGS = {password: 1 << 1, distribution: 1 << 2, drm: (1 << 4) | (1 << 8) | (1 << 10)}
// All that the ordinary body of a document for distribution holds.
const VIEWER_NOTICE = /배포용 문서|뷰어가 필요/

/** Reads HWP and HWPX, which people rename to each other. rhwp converts the first to the second. */
export async function readHwp(bytes: Buffer): Promise<Extracted> {
  if (containerOf(bytes) === 'zip') return readHwpx(bytes)
  const isVersion3OrXml = bytes.indexOf(SIGNATURE) === 0 || bytes.subarray(0, 1024).includes('<HWPML')
  if (!isVersion3OrXml) requireContainer(bytes, 'compound', 'HWP')
  const flags = flagsOf(bytes)
  if (flags & FLAGS.drm) throw drmProtected()
  if (flags & FLAGS.password) throw passwordProtected()
  if (!(flags & FLAGS.distribution)) return readHwpx(await converted(bytes))

  const extracted = await converted(bytes).then(readHwpx, () => undefined)
  if (extracted?.blocks.some((block) => block.kind === 'table' || !VIEWER_NOTICE.test(block.text))) return extracted
  throw new InputError('drm_protected', 'it is locked for distribution (배포용 문서); ask its owner for the original')
}

function flagsOf(bytes: Buffer): number {
  const header = bytes.indexOf(`${SIGNATURE}\0`)
  return header < 0 || header + FLAGS_OFFSET + 2 > bytes.length ? 0 : bytes.readUInt16LE(header + FLAGS_OFFSET)
}

async function converted(bytes: Buffer): Promise<Buffer> {
  const {HwpDocument, initSync} = await import('@rhwp/core')
  initSync({module: fs.readFileSync(createRequire(import.meta.url).resolve('@rhwp/core/rhwp_bg.wasm'))})
  try {
    const document = new HwpDocument(bytes)
    const hwpx = Buffer.from(document.exportHwpx())
    document.free()
    return hwpx
  } catch (error) {
    throw messageOf(error).includes('비밀번호') ? passwordProtected() : damaged(messageOf(error))
  }
}
