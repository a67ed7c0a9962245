/** What one mock LMS knows. */
import { randomUUID } from "node:crypto";
import { exportJWK, generateKeyPair, type JWK, type JWTPayload } from "jose";

export type Flavour = "moodle" | "canvas";
export const FLAVOURS: Flavour[] = ["moodle", "canvas"];

export interface Person {
  id: string;
  /** Each follows the LIS vocabulary's address. */
  roles: string[];
}

export interface Member extends Person {
  name: string;
  status?: "Inactive";
}

export interface SigningKey {
  privateKey: CryptoKey;
  jwk: JWK;
}

export interface ToolRegistration {
  loginUrl: string;
  redirectUris: string[];
  jwksUrl: string;
  targetLinkUri: string;
  scopes: string[];
  claims: string[];
  custom: Record<string, string>;
  canDeepLink: boolean;
}

export interface Link {
  id: string;
  title: string;
  text?: string;
  url: string;
  custom: Record<string, string>;
  /** The gradebook column's maximum, if it has a column. */
  maximum?: number;
  isPublished: boolean;
  /** Only Canvas has these. Its late policy takes 10% of the maximum for each day begun. */
  dueAt?: number;
  closesAt?: number;
  grades: Map<string, { points: number; at: number; isByHand?: boolean }>;
}

/** How a launch departs from a sound one. */
export interface Tampering {
  /** A claim that is undefined is left out. */
  claims?: JWTPayload;
  sign?(claims: JWTPayload, key: SigningKey): Promise<string> | string;
}

export interface Launch extends Tampering {
  person: Person;
  /** Without one, it asks the tool for a deep link. */
  link?: Link;
  /** The link whose content is being selected again. */
  editing?: Link;
}

export const student = (id: string): Person => ({ id, roles: ["membership#Learner"] });
export const TEACHER: Person = { id: "2", roles: ["membership#Instructor"] };

export async function newSigningKey(): Promise<SigningKey> {
  const { privateKey, publicKey } = await generateKeyPair("RS256");
  return { privateKey, jwk: { ...(await exportJWK(publicKey)), kid: randomUUID(), alg: "RS256", use: "sig" } };
}

/** Making a key is slow, so every site starts with this one. */
const FIRST_KEY = await newSigningKey();

export class Site {
  clientId: string = randomUUID();
  deploymentId = `1:${randomUUID()}`;
  readonly registrationToken = randomUUID();
  /** What Canvas sends with a deep linking request, and wants back. */
  readonly deepLinkData = randomUUID();
  readonly links: Link[] = [];
  /** By their message hint. */
  readonly launches = new Map<string, Launch>();
  readonly gradableUsers = new Set<string>();
  readonly members: Member[] = [];
  /** The scopes of each. */
  readonly accessTokens = new Map<string, string[]>();
  issuer: string;
  /** How far its clock is ahead of the tool's. */
  clockLeadSeconds = 0;
  key = FIRST_KEY;
  tool: ToolRegistration | undefined;

  constructor(
    readonly flavour: Flavour,
    readonly origin: string,
  ) {
    this.issuer = origin;
  }

  get isMoodle(): boolean {
    return this.flavour === "moodle";
  }

  addLink(link: Pick<Link, "title" | "url" | "custom" | "maximum">): Link {
    this.links.push({ ...link, id: `${this.links.length}`, isPublished: true, grades: new Map() });
    return this.links[this.links.length - 1];
  }
}
