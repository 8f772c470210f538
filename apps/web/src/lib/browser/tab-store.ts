/** A text that outlasts a reload of this tab. Where the browser refuses, it lasts as long as the page. */
export const tabStore = (key: string) => ({
  read(): string | null {
    try {
      return sessionStorage.getItem(`darklantern:${key}`);
    } catch {
      return null;
    }
  },
  write(text: string): void {
    try {
      sessionStorage.setItem(`darklantern:${key}`, text);
    } catch {
      return;
    }
  },
});
