export function setImmediate(action: () => void): ReturnType<typeof setTimeout> {
  return setTimeout(action);
}

export function clearImmediate(timer: ReturnType<typeof setTimeout>): void {
  clearTimeout(timer);
}
