/** Every kind of figure, as a query. */
export const FIGURES = [
  "",
  "loop=fixed&controls=none",
  "loop=fixed&controls=all",
  "controls=all&scene=drone",
  "scene=jump&mistake=drag,none&controls=mistake,integrator&show=title,scene,verdict,code,buttons",
  "loop=variable,fixed&display=30,60&controls=display,inputs,painter,Display",
  "step=10,20,30&controls=lag,step,scene,smooth",
  "loop=fixed,fixed,fixed,fixed&controls=blend",
  "lag=1,2,3,4&cap=1,2&controls=all",
  "loop=a,b,c,d,e&controls=nonsense",
  "show=timing&controls=none",
  "show=scene&controls=none&loop=fixed&scene=drone",
  "show=buttons",
  "show=numbers,code,ledger,verdict,gauge,chart,motion,timing,scene,title&step=10,20,30",
  "show=buttons,title,scene,timing&scene=none&controls=lag",
  "show=title,sky&layout=Rows&titles=A very long title that goes on and on for all of its length",
  "lag=1,2,3,4&layout=columns&controls=none",
];

export const reader = (query) => (key) => new URLSearchParams(query).get(key);
