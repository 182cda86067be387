const set = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Something always follows these, so their full stop never ends a sentence. Written as they are capitalised. */
export const LEADING = set(`Mr Mrs Ms Mx Messrs Mme Mlle Prof Profs Drs Rev Fr Hon Pres Gov Sen Rep Gen Col Maj Capt Lt
  Sgt Cpl Pvt Adm Cmdr Supt Mt Mts e.g E.g i.e I.e cf Cf viz vs v approx Approx ca esp incl Sra Srta Sres Dra Lic Ing Dña
  Sto Sta ej aprox z.B bzw vgl d.h Hr`);

/** These lead to a number, and most are also ordinary words: "no. 5", but "She said no. Then...". */
export const BEFORE_NUMBER =
  set(`no nos n° nº nr núm fig figs tab eq eqs ec p pp pg pág págs vol vols ch chap cap sec sect
  art para ex ref refs op c b d r fl ed est ext tel rs pt jan feb mar apr jun jul aug sep sept oct nov dec`);

/** These may end a sentence or stand inside one; the next word decides. */
export const EITHER = set(`dr st sr jr esq inc ltd co corp bros dept univ assn ave blvd rd ft al eds trans ibid ph.d
  ed.d m.sc b.sc sp spp var subsp govt natl intl misc calif fla ud uds vd ee uu cía av avda fed reg pub stat cir supp`);

/** Words that are capitalised only because a sentence begins. */
export const OPENERS =
  set(`A About According After All Also Although Among An And Another Are As At Because Before Both But
  By Can Could Despite Did Do Does During Each Even Every Few Finally For From Furthermore Had Has Have He Her Here His How
  However I If In Indeed Instead Is It Its Later Like Many Meanwhile More Moreover Most Much My Nevertheless No Not Now Of
  On Once One Only Other Others Our Over Several She Should Since So Some Still Such That The Their Then There Therefore
  These They This Those Though Through Thus To Today Under Unlike Until Was We Were What When Where Whether Which While Who
  Why With Would Yet You Your Al Aunque Como Con Cuando El Ella Ellos En Entonces Es Esta Estas Este Esto Estos La Las Los
  Para Pero Por Se Si Sin Su Sus Un Una Él`);

/** After these a single capital is a label, not an initial: "vitamin C.", "World War I.". */
export const LABELLED =
  set(`vitamin vitamina hepatitis war type group point line angle figure table appendix plan option
  section part phase stage class grade model chromosome photosystem triangle circle vertex planet`);
