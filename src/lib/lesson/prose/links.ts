import type { Report } from '../problem';
import { isStageLink } from '../stage/stage-links';
import { decodeAddress } from './markdown';

export const isRemote = (address: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(address);

/** As the site has it (`../slug/`), or as the folder has it. */
const lessonForms = [
  /^(?:\.\.\/|\.\/)?([^/]+)\/lesson\.md$/i,
  /^(?:\.\.\/|\.\/)?([^/]+)\.md$/i,
  /^\.\.\/(?!\.\.)([^/]+)\/?$/,
];

/** The address on the site of a link that leaves the page. */
export function siteAddress(
  href: string,
  line: number,
  slugs: ReadonlySet<string>,
  report: Report,
): string {
  const [, path, suffix] = /^([^?#]*)(.*)$/s.exec(href)!;
  if (isRemote(href) || path === '') return href;

  const name = lessonForms.map((form) => form.exec(path)?.[1]).find(Boolean);
  if (name === undefined) {
    const isElsewhereOnHost = /^(\/|\.\.\/\.\.(\/|$)|\.\/?$)/.test(path);
    if (!isElsewhereOnHost) {
      const advice = 'A link to a lesson looks like ../its-name/.';
      report.warn(line, `The link ${decodeAddress(href)} leads to no page of the site. ${advice}`);
    }
    return href;
  }

  const slug = decodeAddress(name).normalize();
  if (!slugs.has(slug)) {
    report.warn(line, `This links to the lesson "${slug}", which is not in the course.`);
  } else if (isStageLink(suffix)) {
    report.warn(line, `A link cannot name a step of another lesson; "${slug}" opens at its start.`);
  }
  return `../${encodeURIComponent(slug)}/${suffix}`;
}
