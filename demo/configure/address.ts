// The address of the folder that holds the scripts, as an owner types it.

/** Something that keeps a design from working. */
export interface Doubt {
  message: string;
  /** The address that was probably meant. */
  meant?: string;
}

const FILE_AT_END = /(^|\/)[^/]*\.(js|html?|zip)$/i;
const STARTS_WITH_HOST = /^([\p{L}\d-]+(\.[\p{L}\d-]+)+|localhost)(:\d+)?(\/|$)/u;
const MISTYPED_SCHEME = /^(https?)(:(?!\/\/)\/?|\/\/)/i;

/** Whether a folder is one that a page may load files from: a path, or a web address. */
function isFolder(folder: string): boolean {
  try {
    return /^https?:$/.test(new URL(folder, 'https://example.invalid').protocol);
  } catch {
    return false;
  }
}

export function urlIn(folder: string, file: string): string {
  const path = isFolder(folder) ? folder.trim() : '';
  return path ? `${path.replace(/\/+$/, '')}/${file}` : file;
}

/** A page's address, with the https:// without which it would be taken for a path. */
export function withScheme(typed: string): string {
  const isFile = /^[^/]*\.(html?|php|aspx?)([?#]|$)/i.test(typed);
  return STARTS_WITH_HOST.test(typed) && !isFile ? `https://${typed}` : typed.replace(MISTYPED_SCHEME, '$1://');
}

export function doubtAbout(typed: string): Doubt | undefined {
  const folder = typed.trim();
  if (/[?#]/.test(folder)) {
    return { message: 'A folder’s address has no ? or # in it.', meant: folder.replace(/[?#].*/, '') };
  }
  if (FILE_AT_END.test(folder)) {
    return { message: 'The address ends in a file’s name. Give only its folder.', meant: folder.replace(/[^/]*$/, '') };
  }
  if (STARTS_WITH_HOST.test(folder)) {
    return { message: 'Without https:// the address is taken for a folder on your site.', meant: `https://${folder}` };
  }
  if (MISTYPED_SCHEME.test(folder)) {
    return { message: 'A web address starts with https://.', meant: folder.replace(MISTYPED_SCHEME, '$1://') };
  }
  if (!isFolder(folder) || folder.includes('\\')) {
    return { message: 'The scripts’ folder takes a path on your site, such as /games/, or an https:// address.' };
  }
  if (/^http:\/\/(?!localhost\b|127\.)/i.test(folder)) {
    return { message: 'An https:// page refuses scripts from http://.', meant: `https${folder.slice(4)}` };
  }
  return undefined;
}
