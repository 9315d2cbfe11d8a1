import regular from '@fontsource/nunito/files/nunito-cyrillic-500-normal.woff?inline';
import bold from '@fontsource/nunito/files/nunito-cyrillic-800-normal.woff?inline';
import extended from '@fontsource/nunito/files/nunito-cyrillic-ext-500-normal.woff?inline';
import extendedBold from '@fontsource/nunito/files/nunito-cyrillic-ext-800-normal.woff?inline';

export default [
  { regular, bold },
  { regular: extended, bold: extendedBold },
];
