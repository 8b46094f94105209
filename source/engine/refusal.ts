/** Bad usage or a bad file: the message is for the user, and there is no bug to trace. */
export class Refusal extends Error {}

/** Runs `action`, and hands back a refusal as a value. Any other error is a bug, and is thrown. */
export function attempt<Value>(action: () => Value): Value | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
