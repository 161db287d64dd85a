import fs from 'node:fs'
import {createRequire} from 'node:module'
import {HwpDocument, initSync} from '@rhwp/core'
import {InputError, messageOf} from '../../base/errors.js'
import type {Extracted} from '../blocks.js'
import {containerOf, damaged, drmProtected, passwordProtected, requireContainer} from '../container.js'
import {readHwpx} from './hwpx.js'

const SIGNATURE = 'HWP Document File'
const FLAGS_OFFSET = 36
const FLAGS = {password: 1 << 1, distribution: 1 << 2, drm: (1 << 4) | (1 << 8) | (1 << 10)}

/** rhwp converts the binary format to HWPX, so that one reader finds the structure of both. */
export function readHwp(bytes: Buffer): Promise<Extracted> {
  if (containerOf(bytes) === 'zip') return readHwpx(bytes)
  const isVersion3OrXml = bytes.indexOf(SIGNATURE) === 0 || bytes.subarray(0, 1024).includes('<HWPML')
  if (!isVersion3OrXml) requireContainer(bytes, 'compound', 'HWP')
  return readHwpx(converted(bytes))
}

function converted(bytes: Buffer): Buffer {
  initSync({module: fs.readFileSync(createRequire(import.meta.url).resolve('@rhwp/core/rhwp_bg.wasm'))})
  let document: HwpDocument | undefined
  try {
    document = new HwpDocument(bytes)
    return Buffer.from(document.exportHwpx())
  } catch (error) {
    throw whyUnread(bytes, messageOf(error))
  } finally {
    document?.free()
  }
}

function whyUnread(bytes: Buffer, message: string): Error {
  const header = bytes.indexOf(`${SIGNATURE}\0`)
  const flags = header < 0 ? 0 : (bytes[header + FLAGS_OFFSET] ?? 0) | ((bytes[header + FLAGS_OFFSET + 1] ?? 0) << 8)
  if (flags & FLAGS.drm) return drmProtected()
  if (flags & FLAGS.password || message.includes('비밀번호')) return passwordProtected()
  if (flags & FLAGS.distribution) return lockedForDistribution()
  return damaged(message)
}

function lockedForDistribution(): InputError {
  return new InputError('drm_protected', 'it is locked for distribution (배포용 문서); ask its owner for the original')
}
