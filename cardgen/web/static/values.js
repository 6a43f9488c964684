// Values in the draft. It is never changed in place, so that each earlier one stays whole for Undo.

/** @type {Group[]} */
export const GROUPS = ["characters", "npcs", "handouts"];
export const KEEP_MARK = "x-keep";

/**
 * @param {any} data
 * @param {Path} path
 */
export function valueAt(data, path) {
  return path.reduce((inner, key) => inner?.[key], data);
}

/**
 * A copy with another value at one place. Empty text takes the key away.
 * @template T
 * @param {T} data
 * @param {Path} path
 * @param {any} value
 * @returns {T}
 */
export function withValueAt(data, path, value) {
  const [key, ...rest] = path;
  /** @type {any} */
  const copy = Array.isArray(data) ? [...data] : { ...data };
  if (rest.length > 0) copy[key] = withValueAt(copy[key], rest, value);
  else if (value === "") delete copy[key];
  else copy[key] = value;
  return copy;
}

/**
 * A party file may hold a number, a list or a mapping where a field holds text.
 * @param {any} value
 * @returns {string}
 */
export function asText(value) {
  if (Array.isArray(value)) return value.map(asText).join(", ");
  if (value && typeof value === "object") {
    return Object.entries(value)
      .map(([name, level]) => `${name}-${asText(level)}`)
      .join(", ");
  }
  return String(value ?? "");
}

/** @param {Entry} entry */
export function nameOf(entry) {
  return asText(entry.name ?? entry.title).trim() || "No name";
}

/**
 * @param {Path} path
 * @param {Path} start
 */
export function startsWith(path, start) {
  return start.every((key, index) => path[index] === key);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return count === 1 ? `1 ${noun}` : `${count} ${noun}s`;
}

/**
 * Such as "Ann, Bo and Cy".
 * @param {string[]} items
 */
export function inWords(items) {
  return new Intl.ListFormat("en-GB").format(items);
}
