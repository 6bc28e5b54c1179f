/** What the build puts before service-worker.js. Addresses are relative to the site's root. */
declare const RELEASE: {
  name: string;
  pages: string[];
  /** The digest of each file, or "" where a host may rewrite it. */
  files: Record<string, string>;
  /** The folder whose files are not kept. */
  onlineOnly: string;
  /** The HTML of unreachable.html. */
  unreachable: string;
};
