import { lookup } from 'mrmime';
import type { Attributes, Tag } from 'sanitize-html';
import { toBase64 } from '../../storage/base64';
import { lessonLimits } from '../limits';
import { Mistake, type Report } from '../problem';
import { isRemote } from './links';
import { decodeAddress } from './markdown';

/** Writes pictures into the page, so that reading it makes no request. */
export function pictureRewriter(
  read: (name: string, mostBytes: number) => Uint8Array,
  report: Report,
): (attributes: Attributes, line: number) => Tag {
  let bytesUsed = 0;

  function dataUri(src: string): string {
    if (/^data:image\//i.test(src)) return src;
    const name = decodeAddress(src.replace(/[?#].*/s, ''));
    const type = lookup(name);
    if (!type?.startsWith('image/')) {
      throw new Mistake(`"${name}" is not a picture file, such as a .png, .jpg or .svg.`);
    }
    const bytes = read(name, lessonLimits.pictureBytes);
    bytesUsed += bytes.length;
    if (bytesUsed > lessonLimits.allPictureBytes) {
      throw new Mistake(`The pictures together pass ${lessonLimits.allPictureBytes / 1e6} MB.`);
    }
    return `data:${type};base64,${toBase64(bytes)}`;
  }

  return ({ src = '', alt = '', ...others }, line) => {
    if (isRemote(src) && !/^data:/i.test(src)) {
      const advice = 'To show it, save it beside the lesson.';
      report.warn(line, `The picture ${src} is on another site, so it became a link. ${advice}`);
      return { tagName: 'a', attribs: { href: src }, text: alt || src };
    }
    try {
      return { tagName: 'img', attribs: { ...others, src: dataUri(src), alt } };
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      report.warn(line, `A picture is left out. ${error.message}`);
      return { tagName: 'span', attribs: {} as Attributes, text: alt };
    }
  };
}
