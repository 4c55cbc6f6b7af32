export interface TaskRequest {
  readonly id: number;
  readonly game: string;
  readonly task: string;
  readonly input: unknown;
}

export type TaskReply = { readonly id: number } & (
  | { readonly kind: 'progress'; readonly progress: number; readonly partial: unknown }
  | { readonly kind: 'result'; readonly result: unknown }
  | { readonly kind: 'failure' }
);
