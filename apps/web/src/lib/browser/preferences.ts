/** Small preferences of this browser. Losing them loses nothing, so a store that refuses is ignored. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`darklantern:${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`darklantern:${key}`, value);
  } catch {
    return;
  }
}
