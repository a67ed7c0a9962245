/** The names that the LTI specifications give to claims and scopes. */
const SPEC = "https://purl.imsglobal.org/spec/";

export const LTI_VERSION = "1.3.0";

export const CLAIM = {
  version: `${SPEC}lti/claim/version`,
  messageType: `${SPEC}lti/claim/message_type`,
  deploymentId: `${SPEC}lti/claim/deployment_id`,
  roles: `${SPEC}lti/claim/roles`,
  targetLinkUri: `${SPEC}lti/claim/target_link_uri`,
  resourceLink: `${SPEC}lti/claim/resource_link`,
  context: `${SPEC}lti/claim/context`,
  platform: `${SPEC}lti/claim/tool_platform`,
  custom: `${SPEC}lti/claim/custom`,
  presentation: `${SPEC}lti/claim/launch_presentation`,
  gradeService: `${SPEC}lti-ags/claim/endpoint`,
  rosterService: `${SPEC}lti-nrps/claim/namesroleservice`,
  deepLinkingSettings: `${SPEC}lti-dl/claim/deep_linking_settings`,
  contentItems: `${SPEC}lti-dl/claim/content_items`,
  deepLinkingData: `${SPEC}lti-dl/claim/data`,
} as const;

export const SCORE_SCOPE = `${SPEC}lti-ags/scope/score`;
export const RESULT_SCOPE = `${SPEC}lti-ags/scope/result.readonly`;
export const ROSTER_SCOPE = `${SPEC}lti-nrps/scope/contextmembership.readonly`;
export const TOOL_CONFIGURATION = `${SPEC}lti-tool-configuration`;

/** Canvas's extensions, which other platforms ignore. */
export const CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission";
export const CANVAS_PRIVACY = "https://canvas.instructure.com/lti/privacy_level";
export const CANVAS_KEEP_NAME = "https://canvas.instructure.com/lti/preserveExistingAssignmentName";
