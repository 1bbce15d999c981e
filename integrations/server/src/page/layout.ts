import { html } from 'hono/html';

export type Markup = ReturnType<typeof html>;

interface Layout {
  title: string;
  lang?: string;
  /** Declarations for the root element. */
  style?: string;
  /** An address for the page's icon. */
  icon?: string;
  head: Markup;
  body: Markup;
}

export function layout({ title, lang = 'en', style = '', icon = 'data:,', head, body }: Layout): Markup {
  return html`<!doctype html>
<html lang="${lang}" dir="${lang === 'ar' ? 'rtl' : 'ltr'}" style="${style}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${title}</title>
<link rel="icon" href="${icon}">
${head}
</head>
<body>
${body}
</body>
</html>`;
}
