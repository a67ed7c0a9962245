import type * as en from "../en/lti.ts";

const AGAIN = "Vuelve a abrir la actividad desde tu curso.";
const SHOW = "Enseña esto a quien administre el sitio de tu curso.";
const COOKIE = `${AGAIN} Si vuelve a fallar, tu navegador bloquea la cookie de este sitio: abre la actividad en una ventana nueva.`;

export const lti: typeof en.lti = {
  openWindow: "Abrir en una ventana nueva",
  needsScript: "Esta página necesita JavaScript.",
  failedRun: "Tu programa falló o llegó a un límite con esta entrada, así que lo que imprimió no cuenta.",
  notices: {
    badLaunch: { title: "Se ha rechazado este acceso", advice: SHOW },
    staleLaunch: { title: "Se ha rechazado este acceso", advice: AGAIN },
    usedLaunch: { title: "Esta página no se puede cargar dos veces", advice: AGAIN },
    platformRefused: { title: "La plataforma ha rechazado este acceso", advice: AGAIN },
    unknownPlatform: { title: "Plataforma desconocida", advice: SHOW },
    notALaunch: { title: "Esta dirección no se abre directamente", advice: "Abre la actividad desde tu curso." },
    oldLti: { title: "Esta herramienta necesita LTI 1.3", advice: SHOW },
    notSetUp: {
      title: "Este enlace no está configurado",
      advice: "Tu docente puede arreglarlo volviendo a seleccionar su contenido.",
    },
    instructorsOnly: { title: "Esta página es para docentes", advice: "Tu rol en este curso no te permite abrirla." },
    launchExpired: { title: "Este acceso ha caducado", advice: AGAIN },
    launchInvalid: { title: "Este acceso no es válido aquí", advice: AGAIN },
    launchElsewhere: { title: "Este acceso empezó en otro navegador", advice: COOKIE },
    sessionExpired: { title: "Esta sesión ha caducado", advice: AGAIN },
    sessionInvalid: { title: "Esta sesión no es válida aquí", advice: AGAIN },
    sessionElsewhere: { title: "Esta sesión empezó en otro navegador", advice: COOKIE },
    otherInputs: {
      title: "Esta página no estaba al día",
      advice: "No has gastado ningún intento. Comprueba que las entradas son las que usaste y vuelve a entregar.",
    },
    lastAttempt: {
      title: "Es tu último intento",
      advice: "No lo has gastado. Vuelve a entregar cuando quieras usarlo.",
    },
    changed: { title: "Este ejercicio ha cambiado", advice: `No has gastado ningún intento. ${AGAIN}` },
    closed: {
      title: "Este ejercicio se ha cerrado",
      advice: "No has gastado ningún intento. Si te han dado más tiempo, vuelve a abrir la actividad desde tu curso.",
    },
    noAttemptsLeft: { title: "No quedan intentos", advice: "Se mantiene tu mejor puntuación." },
    tooLarge: {
      title: "Estas salidas son demasiado largas",
      advice: "No has gastado ningún intento. Busca un bucle que imprima de más.",
    },
    busy: {
      title: "La herramienta está ocupada",
      advice: "Inténtalo de nuevo en un momento. Volver a entregar las mismas salidas no gasta ningún intento.",
    },
    failed: { title: "Algo ha fallado", advice: SHOW },
    needsWindow: {
      title: "Esta actividad necesita su propia ventana",
      advice: "Tu navegador no le deja guardar una cookie dentro de esta página.",
    },
  },
};
