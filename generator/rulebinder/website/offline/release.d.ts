/** What the build puts before service-worker.js. Addresses are relative to the site's root. */
declare const RELEASE: {
  name: string;
  pages: string[];
  /** The digest that each file must have; empty for one that a host may recompress. */
  files: Record<string, string>;
};
