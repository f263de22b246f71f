import type { Registry } from "prom-client";
import type { IKubernetesRESTClient } from "../client";
import type { TokenRequest, TokenRequestSpec, TokenRequestStatus } from "../generated/authentication/v1";
import type { ServiceAccount } from "../types/core/v1";
import type { WriteOptions } from "./interfaces";
import { rust } from "./native";
import { NamespacedResourceClient } from "./resource";

/** The client for ServiceAccounts. */
export class ServiceAccountClient extends NamespacedResourceClient<ServiceAccount, "ServiceAccount", "v1"> {
  public constructor(client: IKubernetesRESTClient, registry?: Registry, ns?: string) {
    super(client, "/api/v1", "/serviceaccounts", registry, ns);
  }

  /** Has the server issue a token for an account. It is in `status.token`. */
  public requestToken(
    resourceOrName: ServiceAccount | string,
    spec?: Partial<TokenRequestSpec>,
    opts?: WriteOptions,
  ): Promise<TokenRequest & { status: TokenRequestStatus }> {
    return rust.requestToken(this, resourceOrName, spec, opts);
  }

  public override namespace(ns: string): ServiceAccountClient {
    return Object.setPrototypeOf(super.namespace(ns), ServiceAccountClient.prototype) as ServiceAccountClient;
  }

  public override allNamespaces(): ServiceAccountClient {
    return this.namespace("");
  }
}
