import regular from '@fontsource/m-plus-rounded-1c/files/m-plus-rounded-1c-japanese-500-normal.woff?inline';

/** A bold file would double the download, so bold is drawn with an outline. */
export default [{ regular }];
