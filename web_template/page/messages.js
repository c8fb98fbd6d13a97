// The page's own words. The loading screen has them, since it must speak when nothing else loads.
export const _ = window.loadingScreen.translate;
