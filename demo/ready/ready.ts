import { enableCopyButtons } from '../shared/page.js';

enableCopyButtons();
