/** A program's source, coloured ahead of time so that showing it needs no parser. */
export type Token = [text: string, style?: string];

export interface ListingLine {
  tokens: Token[];
  /** From a trailing comment such as `# r1`. */
  label?: string;
}

export type Listing = ListingLine[];
