// Draws the QR code on a campaign's big screen. Only the browser knows the address for certain, behind any proxy.
import { qrCodeOf } from '../qr-code.js';

const address = location.origin + location.pathname;
document.querySelector('#qr')?.append(Object.assign(new Image(), { src: qrCodeOf(address), alt: address }));
