/**
 * What `mapAxiosOptions` is given and returns. It is assignable to and from axios's `AxiosRequestConfig`.
 *
 * An option that cannot be honoured fails the request, with an error that names it.
 */
export interface AxiosOptions {
  /** The request's URL. The part before the API path may be changed. */
  url?: string;
  method?: any;
  headers?: any;
  /** Basic authentication. It goes before an `Authorization` header. */
  auth?: { username: string; password: string };
  /** An `https.Agent`, whose TLS options are used. */
  httpsAgent?: any;
  /** The deadline in milliseconds. */
  timeout?: number;
  /** `{ protocol, host, port, auth }`, or `false` for a direct connection. */
  proxy?: any;
  [option: string]: any;
}
