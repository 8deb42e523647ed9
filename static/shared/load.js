// The server writes this into each page. It fetches the page's pack (see web/packs.py), however many tries
// that takes, and hands the browser its styles and its script.
(async ({ pack: address = "" }) => {
  /** @typedef {{styles: string, script: string}} Pack */

  /** @param {string} words */
  const say = (words) => document.querySelector("#loading")?.replaceChildren(words);
  /** @param {BlobPart} text @param {string} type */
  const blob = (text, type) => URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));

  /** A slow line may take as long as it needs, but not a silent one. @param {number} patience @returns {Promise<Pack>} */
  async function download(patience) {
    const line = new AbortController();
    let silence = setTimeout(() => line.abort(), patience);
    const { ok, body } = await fetch(address, { signal: line.signal });
    if (!ok || !body) throw new Error("The server has no pack to give.");
    const reader = body.getReader();
    const chunks = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      clearTimeout(silence);
      silence = setTimeout(() => line.abort(), patience);
    }
    clearTimeout(silence);
    return JSON.parse(await new Blob(chunks).text());
  }

  let pack;
  for (let tries = 1; !pack; tries++) {
    pack = await download(Math.min(tries * 10_000, 60_000)).catch(() => {
      say("Still loading… Check that you are on the hall’s Wi-Fi. This page keeps trying.");
      return new Promise((again) => setTimeout(again, Math.min(tries, 6) * 500 * Math.random()));
    });
  }

  const href = blob(pack.styles, "text/css");
  await new Promise((onload) =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload })),
  );
  await import(blob(pack.script, "text/javascript")).catch((error) => {
    say("This page could not start. Reload it, or try a newer browser.");
    throw error;
  });
})(document.currentScript?.dataset ?? {});
