/** Spelled out apart from the tool's own, so that a slip in either shows. */
export const SPEC = "https://purl.imsglobal.org/spec/";
export const LTI = `${SPEC}lti/claim/`;
export const DEEP_LINKING = `${SPEC}lti-dl/claim/`;
export const GRADE_SERVICE = `${SPEC}lti-ags/claim/endpoint`;
export const SCORE_SCOPE = `${SPEC}lti-ags/scope/score`;
export const RESULT_SCOPE = `${SPEC}lti-ags/scope/result.readonly`;
export const ROSTER_SERVICE = `${SPEC}lti-nrps/claim/namesroleservice`;
export const ROSTER_SCOPE = `${SPEC}lti-nrps/scope/contextmembership.readonly`;
export const TOOL_CONFIGURATION = `${SPEC}lti-tool-configuration`;
export const VOCABULARY = "http://purl.imsglobal.org/vocab/lis/v2/";
