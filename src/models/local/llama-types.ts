// The part of node-llama-cpp that we call. It is no dependency, so its own types aren't there to import.

export interface LlamaLibrary {
  getLlama(options: object): Promise<Llama>
  LlamaChat: new (options: {contextSequence: object}) => LlamaChat
}

export interface Llama {
  maxThreads: number
  readonly cpuMathCores: number
  loadModel(options: {modelPath: string}): Promise<LlamaModel>
  createGrammarForJsonSchema(schema: object): Promise<object>
  dispose(): Promise<void>
}

export interface LlamaModel {
  readonly trainContextSize: number
  tokenize(text: string): number[]
  createContext(options: {contextSize: number}): Promise<{getSequence(): object}>
}

export interface LlamaChat {
  generateResponse(history: object[], options: object): Promise<{response: string; metadata: {stopReason: string}}>
}
