/** What the build puts before service-worker.js. Addresses are relative to the site's root. */
declare const RELEASE: {
  name: string;
  pages: string[];
  /** The digest of each file, or "" where a host may rewrite it. */
  files: Record<string, string>;
  /** The folder whose files are not kept. */
  onlineOnly: string;
  /** The games that are kept only if the reader asks, by id. */
  large: Record<string, LargeGame>;
  /** The HTML of unreachable.html. */
  unreachable: string;
};

interface Contents {
  pages: string[];
  /** The digest that each file must have; empty for one that a host may recompress. */
  files: Record<string, string>;
}

interface LargeGame {
  page: string;
  /** The file that holds its `Contents`, and that file's digest. */
  contents: string;
  digest: string;
  /** The page that is kept last, and so shows that all are. */
  last: string;
  /** Roughly the room that it takes. */
  bytes: number;
}
