import regular from '@fontsource/nunito/files/nunito-latin-500-normal.woff?inline';
import bold from '@fontsource/nunito/files/nunito-latin-800-normal.woff?inline';
import extended from '@fontsource/nunito/files/nunito-latin-ext-500-normal.woff?inline';
import extendedBold from '@fontsource/nunito/files/nunito-latin-ext-800-normal.woff?inline';

export default [
  { regular, bold },
  { regular: extended, bold: extendedBold },
];
