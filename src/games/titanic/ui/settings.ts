export const settings = [];

export const credit = {
  en: 'Titanic is after the Russian board game «Титаник», on a reconstructed board.',
  ru: '«Титаник» — по одноимённой настольной игре; поле — реконструкция.',
};
