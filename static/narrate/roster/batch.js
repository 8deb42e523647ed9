/** The files chosen so far, the characters in them, and who is ticked. Fires "change". */

/** @typedef {import("../../shared/table.js").Table} Table */
/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} name
 * @property {any} sheet
 * @property {Source} source
 * @property {boolean} ticked
 * @property {boolean} namesake Whether another entry has the same name.
 * @property {{character: string | null, differences: string[]}} [match] How it stands against the table.
 */
/**
 * @typedef {object} Source
 * @property {string} id
 * @property {File} file
 * @property {string} encoding Empty lets the server choose.
 * @property {boolean} reading
 * @property {string} refusal
 * @property {string[]} warnings
 * @property {Entry[]} entries
 */

const LARGEST_MB = 20;
const COMPARED_AT_ONCE = 1000;

/** As the table matches names. @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");

export class Batch extends EventTarget {
  /** @type {Source[]} */
  sources = [];
  /** Why the differences could not be shown. */
  trouble = "";
  #table;
  #ids = 0;
  #jobs = 0;
  #queue = Promise.resolve();

  /** @param {Table} table */
  constructor(table) {
    super();
    this.#table = table;
  }

  get entries() {
    return this.sources.flatMap((source) => source.entries);
  }

  get ticked() {
    return this.entries.filter((entry) => entry.ticked);
  }

  /** While this is true, the preview is not yet what an import would do. */
  get busy() {
    return this.#jobs > 0;
  }

  /** @param {File[]} files */
  add(files) {
    for (const file of files) {
      const id = String(++this.#ids);
      const source = { id, file, encoding: "", reading: true, refusal: "", warnings: [], entries: [] };
      this.sources.push(source);
      this.#later(() => this.#read(source));
    }
    this.compare();
  }

  /** @param {Source} source @param {string} encoding */
  reread(source, encoding) {
    Object.assign(source, { encoding, reading: true });
    this.#later(() => this.#read(source));
    this.compare();
  }

  /** @param {Source} source */
  remove(source) {
    this.sources = this.sources.filter((other) => other !== source);
    this.compare();
  }

  /** @param {Entry[]} entries @param {boolean} ticked */
  tick(entries, ticked) {
    for (const entry of entries) entry.ticked = ticked;
    if (entries.some((entry) => entry.namesake)) this.compare();
    this.#changed();
  }

  compare() {
    this.#later(async () => {
      this.trouble = "";
      this.#findNamesakes();
      // Namesakes pair off with the table's characters in order, so the ticked ones must come first.
      const entries = this.entries.sort((a, b) => Number(b.ticked) - Number(a.ticked));
      try {
        while (entries.length) {
          const some = entries.splice(0, COMPARED_AT_ONCE);
          const sheets = some.map((one) => one.sheet);
          const { characters } = await this.#table.send("roster.compare", { sheets });
          for (const [place, entry] of some.entries()) entry.match = characters[place];
        }
      } catch (refusal) {
        this.trouble = /** @type {Error} */ (refusal).message;
      }
    });
  }

  /** One job at a time: forty files at once would choke a hall's Wi-Fi. @param {() => Promise<void>} job */
  #later(job) {
    this.#jobs += 1;
    this.#changed();
    this.#queue = this.#queue.then(job).finally(() => {
      this.#jobs -= 1;
      this.#changed();
    });
  }

  /** @param {Source} source */
  async #read(source) {
    if (!this.sources.includes(source)) return;
    const { sheets = [], warnings = [], message = "" } = await this.#upload(source);
    const seen = new Set(this.entries.filter((one) => one.source !== source).map((one) => folded(one.name)));
    source.entries = sheets.map((sheet) => {
      const ticked = !seen.has(folded(sheet.name));
      seen.add(folded(sheet.name));
      return { id: String(++this.#ids), name: sheet.name, sheet, source, ticked, namesake: false };
    });
    Object.assign(source, { warnings, refusal: message, reading: false });
  }

  /** @param {Source} source @returns {Promise<{sheets?: any[], warnings?: string[], message?: string}>} */
  async #upload({ file, encoding }) {
    if (file.size > LARGEST_MB * 2 ** 20)
      return { message: `This file is over the limit of ${LARGEST_MB} MB.` };
    const path = `/api/tables/${this.#table.code}/roster${encoding && `?encoding=${encoding}`}`;
    try {
      return await (await this.#table.fetch(path, { method: "POST", body: file })).json();
    } catch {
      return { message: "This file did not reach the server. Check the connection, and choose it again." };
    }
  }

  #findNamesakes() {
    /** @type {Map<string, Entry>} */
    const first = new Map();
    for (const entry of this.entries) {
      const earlier = first.get(folded(entry.name));
      entry.namesake = Boolean(earlier);
      if (earlier) earlier.namesake = true;
      else first.set(folded(entry.name), entry);
    }
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
