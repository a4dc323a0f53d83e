export interface Trouble {
  message: string;
  /** It will not pass by itself. */
  lasting: boolean;
}

export interface Destination {
  url: URL;
  headers?: Record<string, string>;
}
