// Every word that a reader knows, in lower case and without accents. An underscore joins the words of a phrase, and the
// longest phrase wins, so "margin of error" is no margin. A word may stand in several lists.

const RETURNS_ON_SPEND =
  "roas roass iroas mroas miroas imroas troas m_roas mi_roas im_roas return_on_ad_spend return_on_advertising_spend";
const MARGINAL_RETURNS = "mroi miroi imroi m_roi mi_roi im_roi next_roi next_roas init_response_marg_unit";
const MARGINAL_COSTS = "mcpa mcpik mcpo mcac mcpl imcpa micpa m_cpa";
const INCREMENTAL_RATIOS = "iroi iroas icpa icac icpo icpl cpik cpia cpic";
const TARGETS = "target threshold goal required minimum floor troas tcpa";
const BUDGETS = "budget budgets presupuesto orcamento begroting etat allocation";
const SWITCHED_OFF =
  "holdout holdouts hold_out holdback hold_back dark godark go_dark blackout off pause paused outage switch_off " +
  "turned_off shutoff stopped suppression abschaltung pausa apagado arret";
const LOSSES = "lost loss losses forgone foregone verlust entgangener perdida perdidas perdu perte";

/** What a column can be about. */
const QUANTITIES = {
  roi:
    `${RETURNS_ON_SPEND} ${MARGINAL_RETURNS} roi rois iroi romi return_on_investment return_on_spend ` +
    "return_on_marketing_investment return_on_media_investment return_on_marketing_spend return_on_media_spend " +
    "retour_sur_investissement retorno retorno_de_la_inversion retorno_de_inversion retorno_sobre_la_inversion " +
    "retorno_sobre_o_investimento retorno_sobre_investimento",
  /** An ROI that is surely of money, and not of conversions. */
  roas: RETURNS_ON_SPEND,
  /** Alone, it may be an ROI or an amount. */
  return: "return returns",
  marginal:
    `${MARGINAL_RETURNS} ${MARGINAL_COSTS} mroas miroas imroas m_roas mi_roas im_roas marginal marginale marginaler ` +
    "marginales marginaal marg grenz at_the_margin at_margin on_the_margin",
  cost:
    `${MARGINAL_COSTS} cpa cpas cpik cpl cac cpo cpi cps cpia cpic icpa icac icpo icpl ecpa ecpi ecac tcpa ` +
    "acquisition_cost acquisition_costs customer_acquisition_cost customer_acquisition_costs",
  spend:
    `${BUDGETS} spend spends spent spending cost costs investment investments invest invested adspend outlay ` +
    "expenditure expense expenses mdsp delta_x ausgaben kosten investition investitionen spendings depense depenses cout " +
    "couts investissement investissements inversion gasto gastos coste costo custo spesa spese investimento uitgaven " +
    "investering bestedingen kostnad",
  budget: BUDGETS,
  amount: "amount amounts sum value size money betrag summe montant importe monto importo bedrag valor",
  revenue:
    "revenue revenues rev sales turnover gmv income umsatz mehrumsatz erlos erlose ventas ingresos ventes vendas " +
    "receita vendite ricavi fatturato omzet chiffre_d_affaires",
  /** An outcome that is counted. */
  count:
    "conversion conversions conv order orders booking bookings purchase purchases transaction transactions units " +
    "units_sold unit_sales sales_units sales_volume signup signups sign_up sign_ups install installs lead leads " +
    "subscription subscriptions subscribers customer customers acquisition acquisitions registrations applications " +
    "downloads volume quantity qty absatz bestellungen stuck pedidos conversiones commandes ordini bestellingen",
  /** An outcome in a unit that is not said. */
  outcome: "outcome outcomes kpi response delta_y",
  contribution: "contribution contributions contrib beitrag contribucion decomp",
  effect: "lift uplift effect effects impact increment effekt efecto effet",
  /** GeoLift's effect, for one market on one day. */
  averageEffect: "att",
  profit: "profit profits profitability gewinn",
  margin: "margin margins marge marges margen margine margem gm gpm gp cm db deckungsbeitrag handelsspanne rohertrag",
  /** It bears on the break-even without being one. */
  goods:
    "cogs cost_of_goods costs_of_goods cost_of_sales costs_of_sales markup mark_up over_cost wareneinsatz goods_cost",
  exposure:
    "impression impressions imp imps impr click clicks grp grps trp trps tvr tvrs reach frequency view views sends " +
    "opens mdip",
  traffic: "visit visits visitors sessions traffic pageviews footfall",
  ratio: "cpc cpm cpp ctr cvr aov effectiveness elasticity elasticities",
  coefficient:
    "coef coefs coeff coeffs coefficient coefficients koeffizient koeffizienten coeficiente coeficientes beta",
  /** Other fractions than margins. */
  fraction:
    "share shares anteil weight weights mix split bounce open carry retention coverage cover growth prob probability " +
    "index score rank r2 mad pd rope",
  duration: "duration length laufzeit dauer duree duracion",
};

const STATISTICS = {
  sd:
    "sd std se stdev stddev stderr standard_deviation standard_dev standard_error standard_err std_deviation std_dev " +
    "std_error std_err st_deviation st_dev st_error st_err est_error est_err standardabweichung standardfehler stabw " +
    "ecart_type erreur_type erreur_standard desviacion_estandar desviacion_tipica error_estandar error_tipico " +
    "desvio_padrao erro_padrao deviazione_standard errore_standard standaardfout standaardafwijking standaarddeviatie",
  halfWidth: "margin_of_error error_margin moe half_width halfwidth marge_d_erreur margen_de_error fehlermarge ±",
  low: "low lower lo lb lwr lcl lci ll unter untere untergrenze inferieur inferieure inferior inferiore inf bas basse ondergrens",
  high:
    "high upper hi up ub upr ucl uci ul ober obere obergrenze superieur superieure superior superiore sup haut haute " +
    "bovengrens",
  median: "median mediana mediane",
  mean: "mean average avg mittelwert moyenne moyen promedio medio gemiddelde",
  interval:
    "abs_error confidence credible credibility interval intervalle intervalo intervallo bound limit limite borne grenze " +
    "conf int hdi eti hpd hpdi cri ci ic ki konfidenzintervall confiance confianza confianca range",
  shortest: "hdi hpd hpdi abs_error",
  quantile: "q p pct percentile quantile th st nd rd",
  pValue: "p_value pvalue p_val pval p_wert valor_p",
  estimate: "estimate estimated est point schatzung schatzwert estimation estimacion value wert valeur valor",
  rHat: "rhat r_hat psrf",
  effectiveSize:
    "ess neff n_eff eff_sample eff_samples eff_size eff_draws effective_sample effective_samples effective_size effective_draws",
};

/** What sets one column apart from another of the same quantity. */
const QUALIFIERS = {
  current:
    "current currently curr cur init initial baseline base existing historic historical old before pre previous prev prior " +
    "last original today now as_is status_quo bau non_optimized non_optimised nonoptimized nonoptimised aktuell " +
    "aktuelle aktueller aktuelles bisher bisherig bisherige bisheriges alt vorher actuel actuelle actuels actuelles " +
    "avant antes anterior atual attuale huidig huidige",
  actual: "actual actuals real realised realized delivered ist tatsachlich tatsachliche reel",
  planned:
    "planned plan optimized optimised optimal optimum opt optm proposed proposal new recommended suggested revised " +
    "updated after post next future to_be scenario target geplant geplante geplantes neu neue neuer neues nachher soll " +
    "prevu prevue prevus prevues propose proposee nouveau apres nuevo propuesto propuesta planificado planificada " +
    "despues novo nuovo nieuw nieuwe gepland",
  forecast: "forecast forecasted predicted expected projected",
  change:
    "change changes changed moved shifted chg delta δ delta_x delta_y difference diff shift move adjustment adj variation reallocation " +
    "transfer to_move to_shift variacion anderung veranderung differenz verschiebung cambio variazione variacao wijziging verschil",
  incremental:
    `${INCREMENTAL_RATIOS} incremental incr inc extra additional added causal inkrementell inkrementelle inkrementeller ` +
    "mehrumsatz zusatz zusatzlich zusatzliche zusatzlicher incrementale incrementali incrementales incrementeel incrementele",
  withheld:
    "withheld saved saving savings held_out held_back removed paused turned_off switched_off eingespart ahorrado",
  lost: LOSSES,
  /** An ROI from elsewhere, which is never the estimate. */
  attributed:
    "attributed attribution platform in_platform reported last_click lastclick last_touch first_click first_touch mta " +
    "multi_touch dda ga pixel blended benchmark industry true truth",
  model: "model models modelled modeled mmm modell modele modelo",
  prior: "prior priors",
  test: "test tests tested experiment experimental measured observed study treatment treated result",
  control: "control counterfactual",
  relative: "relative rel",
  /** What a test was designed to find. */
  design: "detectable mde power",
  total: "total totals overall cumulative cum gesamt",
  breakEven: "break_even breakeven",
  hurdle:
    `${TARGETS} break_even breakeven be b_e hurdle min cutoff cut_off payback ziel mindest schwelle gewinnschwelle seuil ` +
    "rentabilite objectif cible objetivo umbral minimo meta",
  /** A hurdle whatever other words stand beside it. */
  target: TARGETS,
  least: "min minimum",
  most: "max maximum allowable acceptable cap ceiling",
  constraint: "constr constraint constraints unbound",
  /** "Probability above break-even" is a result, and sets nothing. */
  comparison: "to vs versus above below over prob probability p pr chance gap error safety",
};

/** The words in a plan's cells, or over its columns, that say which way money goes. */
const DIRECTIONS = {
  direction: "direction dir action sign up_down richtung aktion sens direccion accion richting",
  raise:
    "increase increased increases raise raised up add more grow boost uplift upweight top_up scale_up plus erhohen " +
    "erhohung mehr hausse augmenter augmentation aumentar aumento subir aumentare verhogen verhoging omhoog",
  cut:
    "decrease decreased decreases cut cuts down reduce reduced reduction lower less remove trim saving savings " +
    "pull take_out divest drop stop downweight scale_down scale_back pull_back minus senken senkung kurzen kurzung reduzieren weniger baisse reduire " +
    "diminuer reducir reduccion recorte recortar bajar disminuir ridurre reduzir verlagen verlaging omlaag",
  hold: "hold keep same flat maintain unchanged no_change halten maintenir mantener",
  from: "from source origin donor out_of take_from von desde van",
  to: "to into destination dest recipient receiver give_to nach vers hacia naar",
};

/** The words that describe an experiment. */
const EXPERIMENTS = {
  kind: "kind type design art typ tipo soort",
  method:
    "geo geos geolift geox matched market markets region regional synthetic control rct randomised randomized " +
    "a_b ab split lift incrementality user users audience level based ghost ads psa itt " +
    "switchback crossover did diff_in_diff difference_in_differences causal_impact causalimpact pre_post time_series " +
    "tbr cluster controlled trial quasi at_scale method methodology designed cell pair pairs paired",
  switchedOff: SWITCHED_OFF,
  whole: `${SWITCHED_OFF} whole on_off launch full total average`,
  /** It ended at no spend, whatever else is said. */
  toZero: "to_zero to_nothing zero_spend",
  partial: "marginal margin partial",
  scaled: "heavy_up heavyup scaled scaling doubled double halved",
  natural: "natural",
  immediate: "immediate",
  scope: "scope",
  /** A row for all of a test's regions. */
  pooled: "total totals overall all national nationwide pooled combined aggregate gesamt",
  cumulative: "cumulative",
  yes: "true t yes y x ja wahr oui vrai si natural",
  no: "false f no n nein falsch non faux designed",
};

/** What the other columns of a table are, or are called. */
const SUBJECTS = {
  channel: "channel channels kanal canal canale kanaal",
  medium:
    "tv television ctv radio audio podcast print press newspaper magazine ooh outdoor billboard cinema search sem ppc " +
    "social display banner video online digital programmatic affiliate affiliates influencer influencers sponsorship " +
    "facebook fb meta instagram google youtube tiktok snapchat pinterest linkedin twitter bing amazon mail email",
  /** A pivot table's heading for several channels. */
  group:
    "digital online offline traditional paid owned atl btl brand performance social search video upper_funnel " +
    "mid_funnel lower_funnel",
  unpaid: "organic mail email newsletter",
  market:
    "geo geos region regions market markets dma dmas state states country city cities territory area store location " +
    "province markt",
  /** What tells several models apart. */
  version: "cluster scenario seed fold vendor agency provider",
  date: "date dt timestamp start end datum fecha",
  calendar: "yr fy qtr mth wk weekday dow period prd",
  counter: "id index idx row no nbr num number nr unnamed obs",
  note:
    "note notes comment comments remark remarks owner owners agency team rationale reason why description " +
    "contact manager lead_name approver approved approved_by responsible author " +
    "campaign vendor partner brand notiz kommentar bemerkung anmerkung verantwortlich commentaire commentaires " +
    "responsable comentario comentarios notas opmerking opmerkingen eigenaar reading verdict",
  transform:
    "adstock adstocked adstocks carryover decay decayed lag lagged log ln sqrt saturated saturation sat hill " +
    "transformed scaled smoothed rolling cumulative half_life",
  multiplier: "multiplier multiple factor",
  promotion:
    "promo promos promotion promotions discount discounts coupon coupons markdown markdowns mrkdn offer deal rebate " +
    "rabatt holiday event",
  /** Something that budgets often follow. */
  driver: "price prices pricing demand sentiment competitor competitors rival rivals distribution preis",
  /** Not the advertiser's own. */
  outside:
    "competitor competitors competition competitive comp rival rivals substitute substitutes category industry control " +
    "consumer living tax price capita",
};

/** Words that change nothing. */
const PADDING = {
  filler: "of the in de du des del la pour for on at by and during is are all figures posterior abs absolute",
  /** Beside a spend, or a channel's name. */
  advertising: "media ad ads advertising marketing paid werbe",
  net: "net gross netto brutto",
  /** Beside an ROI or a cost. */
  neutral: "robust hac m rf draw draws sample samples ratio points",
  level: "level rate",
  name: "name code iso fiscal calendar",
  per: "per pro je par por each every",
  percent:
    "% percent percentage percentages pct perc per_cent prozent pourcent pourcentage pour_cent porcentaje procent percentuale",
  times: "x × multiple multiples",
};

export const TERMS = {
  ...QUANTITIES,
  ...STATISTICS,
  ...QUALIFIERS,
  ...DIRECTIONS,
  ...EXPERIMENTS,
  ...SUBJECTS,
  ...PADDING,
};

/** The ends of compound words, as in "Bruttomarge", whose starts need not be known. */
export const ENDINGS = ["marge", "margin", "kosten", "ausgaben", "budget", "umsatz"];
