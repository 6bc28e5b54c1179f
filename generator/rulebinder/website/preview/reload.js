// Reloads a page of the preview when the site has been built again.
{
  const { edition, editions = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  /** @type {EventSource | undefined} */
  let news;

  // Only a page in view listens, since a browser allows few connections to one server.
  const listen = () => {
    news?.close();
    if (document.hidden) return;
    news = new EventSource(editions);
    news.onmessage = ({ data: latest }) => {
      if (latest !== edition) location.reload();
    };
  };
  document.addEventListener("visibilitychange", listen);
  listen();
}
